"""What a page is about, who wrote it and when: from what it declares, and from what it shows."""
