"""What a piece of markup is: code, a formula, a footnote, a callout, tabs, a task, a caption or an embed."""
