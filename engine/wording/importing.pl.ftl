refused-bad_cell = Zapis { $cell } jest niezrozumiały. Wpisz go na wzór { $example }.
refused-bad_cell-date = Arkusz zamienił komórkę na datę ({ $cell }). Nadaj jej format tekstowy i wpisz ją ponownie na wzór { $example }.
refused-limit-export = Największa liczba aktorów w eksporcie, a także przedmiotów każdego z nich, to { $most }.
