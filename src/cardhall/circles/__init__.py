"""A family's lasting place: its members, its ledger and its weekly time. No HTTP and no SQL."""
