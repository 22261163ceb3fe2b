refused-malformed-mixed_dice = Ces règles ne lancent qu’une sorte de dé à la fois, et ne peuvent donc pas lancer { $given }.
