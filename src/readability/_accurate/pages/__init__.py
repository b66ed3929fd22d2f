"""What is particular to each type of page: its finder, its rules and its fields."""
