refused-malformed-typed_line = A line is text, not { $given }.
refused-not_awaited-typed_dice = That line leads to no roll of real dice: give it without the numbers.
manual-post = Give the next turn in advance, with commas between its actions.
button = { $name }: { $arguments }
button-declared = { $deed }, as declared
