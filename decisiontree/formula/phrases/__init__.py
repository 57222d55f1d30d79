"""A branch's money as people say it: "costs 700 now, then earns 210 a year for 3 years".

`clauses` picks the words apart, in English and Chinese alike. `reading` places the clauses in time,
`rows` reads a row from a spreadsheet, and `writing` gives a phrase that reads back the same.
"""
