"""The pure rules of a round, under any rule set. No module here names a rule set."""
