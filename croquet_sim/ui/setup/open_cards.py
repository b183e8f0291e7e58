"""Opens the card game from the menu or the command line."""

from pathlib import Path

from croquet_sim.cards.saves import CardSave, card_games, readable
from croquet_sim.ui.cards.words import describe_save
from croquet_sim.ui.kit.widgets import Action
from croquet_sim.ui.setup.cards import CardSetupScene, table_for
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import Answer, Question


def open_cards(app: App, friend: Action | None = None) -> None:
    """Open the set-up screen, as the menu does."""
    app.open(CardSetupScene(app, friend=friend))


def deal_again(app: App) -> None:
    """Start a series on the last one's terms, with the first turn passed on.

    If its deck is gone, stop at the set-up screen.
    """
    app.open(setup := CardSetupScene(app))
    latest = next((save for _, save in readable(card_games())), None)
    if latest and latest.seats == tuple(setup.seats[: setup.players]):
        setup.terms.first = (latest.series.opener + 1) % setup.players
    if not setup.lacks_deck:
        setup.deal()


def continue_cards(app: App, path: Path) -> None:
    """Go on with the unfinished series at this path, or raise an `InputError`."""
    app.open(table_for(app, path))


def open_table(app: App, new: CardSave, offer_saved: bool) -> None:
    """Open a new series at once, as the command does. An unfinished one may be offered over it."""
    table = table_for(app, new)
    app.open(table)
    if offer_saved and (latest := next(readable(card_games(finished=False)), None)):
        path, save = latest

        def go_on() -> None:
            app.replace(table, table_for(app, path))

        answers = (
            Answer("new", app.say("table.menu.new")),
            Answer("continue", app.say("ui.continue"), go_on, "primary"),
        )
        app.open(
            Question(
                app, app.say("table.saves.unfinished"), " · ".join(describe_save(app.say, save)), answers
            )
        )
