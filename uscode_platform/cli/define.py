"""`uscode define`: print the definitions of a term, or the defined terms in a provision."""

import textwrap
from collections.abc import Sequence

import click

from uscode_platform.cli.options import json_option, release_option
from uscode_platform.cli.output import print_json, print_table, warn_about_earlier_text
from uscode_platform.core.identifiers import format_citation
from uscode_platform.definitions.roles import ADDITION, CONSTRUCTION, MAIN
from uscode_platform.definitions.tables import WHOLE_CODE_SCOPE
from uscode_platform.query.client import Client
from uscode_platform.query.definitions import Definition
from uscode_platform.query.flags import format_flag
from uscode_platform.query.terms import TermInProvision

MAX_LISTED_SCOPE_COUNT = 6


@click.command("define")
@click.argument("term_words", metavar="[TERM]...", nargs=-1)
@click.option("--at", metavar="CITE", help="The provision in which the term is used, such as '26 USC 6672'.")
@release_option
@json_option
def command(term_words: tuple[str, ...], at: str | None, release: str | None, as_json: bool) -> None:
    """Print the definitions of a term, or the defined terms in a provision.

    With TERM and --at, the definitions in scope at that provision: the main one, then what adds to it. With TERM
    alone, every definition of it in the Code. With --at alone, every defined term in that provision. A definition
    that borrows another is printed with the borrowed text.
    """
    if not term_words and at is None:
        raise click.UsageError("Give a TERM, --at CITE, or both.")
    client = Client(release=release)
    term = " ".join(term_words)
    terms = client.find_terms(at) if at is not None and not term_words else None
    definitions: Sequence[Definition] = client.find_definitions(term, at) if terms is None else terms
    if as_json:
        print_json(definitions)
    elif terms is not None:
        _print_terms(terms)
    elif definitions:
        for definition in definitions:
            _print_definition(definition, definitions[0])
    else:
        _print_not_found(client, term, at)
    titles = [text.title for definition in definitions for text in (definition, *definition.borrowed)]
    warn_about_earlier_text(client.snapshot, titles)


def _print_not_found(client: Client, term: str, at: str | None) -> None:
    total_count = 0 if at is None else len(client.find_definitions(term))
    hint = f" Without --at, it has {total_count:,}." if total_count else ""
    click.echo(f"No definition of “{term}” was found{'' if at is None else f' that holds at {at}'}.{hint}")
    if not total_count and (suggestions := client.suggest_terms(term)):
        click.echo(f"Similar terms: {', '.join(f'“{suggestion}”' for suggestion in suggestions)}.")


def _print_terms(terms: list[TermInProvision]) -> None:
    terms_of_art = [term for term in terms if term.role != CONSTRUCTION or term.is_defined_here]
    rows = [
        (term.term, term.use_count, format_citation(term.provision_id), "; ".join(_list_term_remarks(term)))
        for term in terms_of_art
    ]
    if rows:
        print_table(["term", "uses", "defined in", "remarks"], rows)
    else:
        click.echo("No defined term was found there.")
    if rules := [
        f"“{term.term}” in {format_citation(term.provision_id)}" for term in terms if term not in terms_of_art
    ]:
        click.echo(f"\nRules of construction: {', '.join(rules)}.")


def _list_term_remarks(term: TermInProvision) -> list[str]:
    remarks = [
        "defined here" if term.is_defined_here else None,
        None if term.scope_stated else "scope inferred",
        term.condition,
        *(f"borrows {format_citation(borrowed.provision_id)}" for borrowed in term.borrowed[:1]),
        *map(format_flag, term.flags),
    ]
    return list(filter(None, remarks))


def _describe_role(definition: Definition, first: Definition) -> str | None:
    """Return how `definition` relates to `first`, which governs if any definition does."""
    if definition.is_condition_met is False:
        return "the provision does not mention what its condition names"
    if definition.role == CONSTRUCTION:
        return "a rule of construction"
    if not definition.throughout:
        return None
    if definition is first:
        return "governs"
    if definition.role == ADDITION:
        return "adds to it"
    return "displaced here" if definition.role == MAIN else None


def _print_definition(definition: Definition, first: Definition) -> None:
    remarks = [role] if (role := _describe_role(definition, first)) else []
    if definition.throughout is False and definition.holds_in:
        remarks.append(f"only in {format_citation(definition.holds_in)}")
    if definition.adopted_by:
        remarks.append(f"adopted by {format_citation(definition.adopted_by)}")
    if definition.decided_by == "model":
        remarks.append("found by the model")
    suffix = f" ({'; '.join(remarks)})" if remarks else ""
    click.secho(f"“{definition.term}” in {format_citation(definition.provision_id)}{suffix}", bold=True)
    for flag in definition.flags:
        click.secho(format_flag(flag), fg="yellow")
    label = "Scope" if definition.scope_stated else "Scope, inferred"
    statement = f"“{definition.scope_text}”: " if definition.scope_text else ""
    exceptions = f", except {_format_scopes(definition.scope_except_ids)}" if definition.scope_except_ids else ""
    click.echo(f"{label}: {statement}{_format_scopes(definition.scope_ids)}{exceptions}")
    if definition.condition:
        click.echo(f"Condition: {definition.condition}")
    click.echo(textwrap.indent(definition.text, "  "))
    for borrowed in definition.borrowed:
        click.echo(f"  → “{borrowed.term}” in {format_citation(borrowed.provision_id)}")
        click.echo(textwrap.indent(borrowed.text, "    "))
    for identifier in definition.not_found_at:
        click.echo(f"  → {format_citation(identifier)}, where no definition of it was found")
    click.echo()


def _format_scopes(scope_ids: list[str]) -> str:
    names = list(
        dict.fromkeys(
            "the whole Code" if scope_id == WHOLE_CODE_SCOPE else format_citation(scope_id) for scope_id in scope_ids
        )
    )
    omitted_count = len(names) - MAX_LISTED_SCOPE_COUNT
    listed = "; ".join(names[:MAX_LISTED_SCOPE_COUNT]) or "outside the Code"
    return f"{listed} and {omitted_count:,} more" if omitted_count > 0 else listed
