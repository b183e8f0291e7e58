import pytest


@pytest.fixture(autouse=True)
def english_system(monkeypatch):
    """Errors and reports follow the system's language, which must not decide a test."""
    monkeypatch.setenv("LANGUAGE", "en")
