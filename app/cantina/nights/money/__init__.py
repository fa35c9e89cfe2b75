"""A night's money: the prizes that its entry fees pay for, and who pays whom after a game for money."""
