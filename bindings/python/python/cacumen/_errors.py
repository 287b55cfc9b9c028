"""The errors that Python finds before an engine is reached."""


def refusal(code: str, lang: str, english: str, spanish: str) -> ValueError:
    """Return an exception like those of the engines: in `lang`, and with a `code`."""
    error = ValueError(spanish if lang == "es" else english)
    vars(error)["code"] = code
    return error
