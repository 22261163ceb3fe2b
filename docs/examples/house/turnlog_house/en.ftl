game = Our own d100
act-taunt = { $actor } taunts { $target }.
word-taunt = the taunt
word-vampiric = Vampiric
