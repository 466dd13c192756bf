"""What a grading stores: submissions, their entry for each file, and the judgements."""
