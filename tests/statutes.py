"""Small invented titles, as XML files."""

from xml.sax.saxutils import escape


def create_section(
    title, num, text="A keeper shall tend the light.", heading="Duties", credit=None, status=None, body=None
):
    opening = f'identifier="/us/usc/t{title}/s{num}"><num value="{str(num).replace("...", " to ")}">§ {num}.</num>'
    if status:
        return f'<section status="{status}" {opening}<heading>{status.title()}</heading></section>'
    credit = credit or f"(Pub. L. 800–1, 700 Stat. {''.join(filter(str.isdigit, str(num)))}.)"
    return (
        f"<section {opening}<heading>{heading}</heading>"
        f"{body or f'<content>{escape(text)}</content>'}<sourceCredit>{credit}</sourceCredit></section>"
    )


def create_title_xml(title, release, *sections):
    element = "appendix" if str(title).endswith("a") else "title"
    body = (
        f'<{element} identifier="/us/usc/t{title}"><num value="{title}">Title {title}—</num>'
        f"<heading>INVENTED</heading>{''.join(sections) or create_section(title, 1)}</{element}>"
    )
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0" identifier="/us/usc/t{title}">\n'
        f"<meta><docPublicationName>Online{f'@{release}' if release else ''}</docPublicationName></meta>\n"
        f"{body if element == 'appendix' else f'<main>{body}</main>'}</uscDoc>"
    )


def write_release(parent, release, titles):
    """A folder with a file for each title. `titles` gives each one's sections, or just the text of its section 1."""
    folder = parent / release
    folder.mkdir(parents=True, exist_ok=True)
    for title, sections in titles.items():
        sections = [create_section(title, 1, sections)] if isinstance(sections, str) else sections
        (folder / f"usc{title}.xml").write_text(create_title_xml(title, release, *sections))
    return folder
