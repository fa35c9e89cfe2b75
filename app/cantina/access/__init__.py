"""People, devices, personal links and knocks: one set of rules for rooms, clubs and nights."""
