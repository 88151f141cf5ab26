"""What is not in force: pending amendments, delayed effective dates and sunsets."""
