refused-bad_cell = { $cell } is not understood. Write it like { $example }.
refused-bad_cell-date = The spreadsheet has turned a cell into the date { $cell }. Format it as text, and type it like { $example }.
refused-limit-export = An export holds up to { $most } actors, and an actor as many items.
