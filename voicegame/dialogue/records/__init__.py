"""What the results add up to: the ladder, streaks and achievements. None of it is stored twice."""
