"""The host's settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import StartupError

_PREFIX = "PITSTOP_"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("pitstop", appauthor=False) / "pitstop.db"
    )
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"


def read_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError as error:
        raise StartupError(".env is not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise StartupError(f"Cannot read .env: {error.strerror}.") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise StartupError(f"{_PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg']}.") from error
