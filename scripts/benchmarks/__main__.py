"""Run the sections named on the command line, or all of them."""

import sys

from . import bingo, bixo, book, console, crowd, jobs, paper, site, touros, web

SECTIONS = {
    "bixo": bixo.run,
    "bingo": bingo.run,
    "book": book.run,
    "sales": book.sheets_of_sales,
    "paper": paper.run,
    "guesses": web.guesses,
    "phones": web.phones,
    "visit": web.first_visit,
    "console": console.run,
    "jobs": jobs.run,
    "crowd": crowd.run,
    "copy": web.second_copy,
    "site": site.run,
    "solver": touros.solver,
    "review": touros.review,
}

chosen = sys.argv[1:] or list(SECTIONS)
if unknown := set(chosen) - set(SECTIONS):
    sys.exit(f"No section {', '.join(sorted(unknown))}; there are: {', '.join(SECTIONS)}")
for name in chosen:
    print(f"\n== {name}", flush=True)
    SECTIONS[name]()
