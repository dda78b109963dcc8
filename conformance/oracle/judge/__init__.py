"""The verdict on what a backend returned, where one answer is valid and where several are."""
