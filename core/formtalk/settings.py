"""Settings, under the same names in the environment, in `.env` and in Streamlit's secrets."""

import re
from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AnyHttpUrl, Field, ImportString, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from formtalk.errors import BadSettings
from formtalk.places import APP_DIR

SENTENCE_MODEL = "Xenova/all-MiniLM-L6-v2"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FORMTALK_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        populate_by_name=True,
    )

    database_url: str = "sqlite:///formtalk.db"
    forms_dir: Path = APP_DIR / "forms"
    organisation: str = ""
    logo: str | None = Field(None, repr=False)
    accent: str | None = None
    admin_username: str = "admin"
    admin_password: SecretStr | None = None
    demo_banner: bool | None = None
    kiosk_idle_seconds: int = Field(180, ge=1)
    draft_retention_days: int | None = Field(None, ge=1)
    unsaved_files_mb: int = Field(1_000, ge=0)
    guest_share_percent: int = Field(80, ge=0, le=100)
    public_url: str | None = None
    map_url: str | None = None
    token: SecretStr | None = None

    webhook_networks: Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode] = ()
    daily_copy_links: int = Field(200, ge=0)
    smtp_host: str | None = None
    smtp_port: int | None = Field(None, ge=1, le=65_535)
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_username: str | None = None
    smtp_password: SecretStr | None = None
    smtp_from: str | None = Field(None, validate_default=True)
    smtp_oauth_client_id: str | None = None
    smtp_oauth_client_secret: SecretStr | None = None
    smtp_oauth_scope: str = "https://outlook.office365.com/.default"
    smtp_oauth_token_url: str | None = Field(None, validate_default=True)

    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    openai_base_url: str | None = Field(None, validation_alias="OPENAI_BASE_URL")
    openai_model: str | None = Field(None, validation_alias="OPENAI_MODEL")
    openai_custom_headers: SecretStr | None = Field(None, validation_alias="OPENAI_CUSTOM_HEADERS")
    daily_model_calls: int = Field(5_000, ge=0)
    model_output: Literal["tools", "json"] = "tools"
    model_timeout: float = Field(20, gt=0, le=3_600)
    model_reasoning_effort: str | None = None
    model_cookie_file: Path | None = None
    model_images: bool = True
    model_prompt: str = ""
    model_provider: ImportString[Callable[..., object]] | None = None

    sentence_model: str = SENTENCE_MODEL

    text_recognition: str = "tesseract"
    transcription_url: str | None = None
    transcription_key: SecretStr | None = None
    transcription_model: str | None = None

    embedding_url: str | None = None
    embedding_key: SecretStr | None = None
    embedding_model: str | None = Field(None, validate_default=True)
    embedding_threshold: float = Field(0.25, ge=0, le=1)

    @field_validator("embedding_model")
    @classmethod
    def _named_for_an_endpoint(cls, given: str | None, info: ValidationInfo) -> str | None:
        if not given and info.data.get("embedding_url"):
            raise ValueError("must name the model to use at FORMTALK_EMBEDDING_URL")
        return given

    @field_validator("openai_base_url", "embedding_url", "transcription_url")
    @classmethod
    def _web_address(cls, given: str | None) -> str | None:
        try:
            return given and str(AnyHttpUrl(given))
        except ValidationError:
            raise ValueError("must be an address such as http://localhost:11434/v1") from None

    @field_validator("accent")
    @classmethod
    def _colour(cls, given: str | None) -> str | None:
        if given is None:
            return None
        if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits := given.strip().lower().removeprefix("#")):
            raise ValueError("must be a colour in hexadecimal, such as #0f766e")
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))

    @field_validator("map_url")
    @classmethod
    def _map_address(cls, given: str | None) -> str | None:
        if given and not (re.match("https?://", given) and "{latitude}" in given and "{longitude}" in given):
            raise ValueError("must be a web address with {latitude} and {longitude} in it")
        return given

    @field_validator("public_url")
    @classmethod
    def _own_address(cls, given: str | None) -> str | None:
        try:
            return given and str(AnyHttpUrl(given)).rstrip("/")
        except ValidationError:
            raise ValueError("must be the web app's address, such as https://forms.example.org") from None

    @field_validator("webhook_networks", mode="before")
    @classmethod
    def _networks(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        try:
            return [ip_network(one, strict=False) for one in re.findall(r"[^\s,;]+", given)]
        except ValueError:
            raise ValueError("must be addresses or networks, such as 127.0.0.1, 10.2.0.0/16") from None

    @field_validator("smtp_security", mode="before")
    @classmethod
    def _any_case(cls, given: object) -> object:
        return given.strip().lower() if isinstance(given, str) else given

    @field_validator("smtp_from")
    @classmethod
    def _sender(cls, given: str | None, info: ValidationInfo) -> str | None:
        address = r"[\w.'+=-]+@[\w.-]+"
        if info.data.get("smtp_host") and not re.fullmatch(rf"{address}|[^<>\r\n]*<{address}>", given or "", re.ASCII):
            raise ValueError("must be the address that alerts come from, such as Forms <forms@example.org>")
        return given

    @field_validator("smtp_oauth_token_url")
    @classmethod
    def _whole_sign_in(cls, given: str | None, info: ValidationInfo) -> str | None:
        client = [info.data.get(f"smtp_oauth_client_{part}") for part in ("id", "secret")]
        if (given or any(client)) and not re.fullmatch(r"https://[!-~]+", given or ""):
            raise ValueError("must be the https address that gives out tokens for the mail server")
        if given and not all(client):
            raise ValueError("needs FORMTALK_SMTP_OAUTH_CLIENT_ID and FORMTALK_SMTP_OAUTH_CLIENT_SECRET too")
        if given and info.data.get("smtp_security") == "none":
            raise ValueError("cannot go with FORMTALK_SMTP_SECURITY=none, which would send the token unencrypted")
        return given

    @field_validator("openai_api_key", "embedding_key", "transcription_key")
    @classmethod
    def _one_word(cls, given: SecretStr | None) -> SecretStr | None:
        key = given.get_secret_value().strip() if given else ""
        if not re.fullmatch(r"[!-~]*", key):
            raise ValueError("must be the key alone, with no spaces or curly quotes")
        return SecretStr(key) if key else None

    @field_validator("openai_custom_headers")
    @classmethod
    def _header_lines(cls, given: SecretStr | None) -> SecretStr | None:
        lines = given.get_secret_value().splitlines() if given else []
        if not all(re.fullmatch(r"([\w-]+ *:[ -~]*)?", line.strip(), re.ASCII) for line in lines):
            raise ValueError("must have one “Name: value” on each line")
        return given

    @property
    def model_headers(self) -> dict[str, str]:
        lines = self.openai_custom_headers.get_secret_value().splitlines() if self.openai_custom_headers else []
        return {name.strip(): value.strip() for name, colon, value in (line.partition(":") for line in lines) if colon}

    @property
    def has_transcription(self) -> bool:
        """Another server than OpenAI's own is not known to take recordings, until a speech model is named for it."""
        at_openai = (
            self.openai_api_key and urlsplit(self.openai_base_url or "//api.openai.com").hostname == "api.openai.com"
        )
        is_named = self.transcription_model and self.openai_base_url
        return self.transcription_model != "off" and bool(self.transcription_url or at_openai or is_named)

    @property
    def has_model(self) -> bool:
        return bool(self.openai_api_key or self.openai_base_url or self.model_provider)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        names = [
            (str(detail["loc"][0]).upper(), detail["msg"].removeprefix("Value error, ")) for detail in error.errors()
        ]
        problems = [f"{name if name.startswith('OPENAI') else f'FORMTALK_{name}'}: {text}." for name, text in names]
        raise BadSettings(" ".join(problems)) from None
