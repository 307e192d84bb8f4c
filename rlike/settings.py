"""The current values of R's `options()`."""

from dataclasses import dataclass


@dataclass(slots=True)
class Settings:
    """Each option under its Python name, with R's default."""

    contrasts: tuple[str, str] = ("contr.treatment", "contr.poly")
    digits: int = 7
    max_print: int = 99999
    na_action: str = "na.omit"
    scipen: int = 0
    show_signif_stars: bool = True
    useFancyQuotes: bool = True
    warn: int = 0
    width: int = 80


settings = Settings()
