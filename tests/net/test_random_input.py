"""Seeded random input: whatever arrives is taken or refused, and never raises anything else."""

import copy
import json
import random

import pytest

from croquet_sim.common.errors import InputError
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.match import Player
from croquet_sim.net import guest as guest_module
from croquet_sim.net.admission import read_hello
from croquet_sim.net.connections import ConnectionEvent
from croquet_sim.net.headless import GuestBot
from croquet_sim.net.messages import PROTOCOL, read_message
from croquet_sim.net.startup import open_guest
from tests.net.rig import TAP, cards, croquet, play

ODD = [
    None,
    True,
    -1,
    0,
    1,
    5,
    2.5,
    1e308,
    10**30,
    float("nan"),
    "",
    "red",
    "../x",
    "\ud800",
    "{n}",
    [],
    {},
    [[]],
]


def spoilt(data, rng):
    """Return the data with one value, at any depth, replaced, removed or doubled."""
    holder = top = [copy.deepcopy(data)]
    key = 0
    while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.93:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    way = rng.random()
    if way < 0.2 and holder is not top:
        del holder[key]
    elif way < 0.3 and isinstance(holder, list):
        holder.append(holder[key])
    else:
        holder[key] = rng.choice(ODD)
    return top[0]


def test_the_reader_refuses_random_text_in_words():
    rng, refused = random.Random(1), 0
    hello = {
        "type": "hello",
        "protocol": PROTOCOL,
        "code": "A",
        "token": "0" * 32,
        "name": "",
        "have": 0,
        "digest": "",
    }
    for _ in range(1500):
        text = list(json.dumps(spoilt(hello, rng)))
        for _ in range(rng.randrange(3)):
            text.insert(rng.randrange(len(text)), rng.choice('{}[]",:\\0e-\x00я'))
        try:
            read_hello(rng.choice(["".join(text)] * 9 + [rng.randbytes(20)]))
        except InputError as error:
            refused += bool(Catalogue("ru").words(error))
    assert 1000 < refused < 1500


class Wire:
    """Stands in for a line and its exchange, so that thousands of messages need no socket."""

    address = "wire"

    def __init__(self):
        self.sent, self.waiting = [], []

    def send(self, text):
        self.sent.append(text)

    def take_events(self, most):
        waiting, self.waiting = self.waiting, []
        return waiting

    def connect_to(self, invitation):
        return self

    def close(self):
        pass


@pytest.mark.parametrize("plan", [croquet, cards])
def test_a_host_survives_whatever_a_seated_guest_sends(rig, monkeypatch, plan):
    host, wire, rng = rig.host(plan("remote human")), Wire(), random.Random(2)
    monkeypatch.setattr(host._sockets, "take_events", wire.take_events)
    hello = {
        "protocol": PROTOCOL,
        "code": host.invitation.code,
        "token": "0" * 32,
        "name": "",
        "have": 0,
        "digest": "",
    }
    wire.waiting = [
        ConnectionEvent(wire, "opened"),
        ConnectionEvent(wire, "message", json.dumps({"type": "hello", **hello})),
    ]
    stroke = {
        "angle": 90,
        "speed": 0.3,
        "call": [{"hoop": 6}],
        "from": [0, 0],
        "error": {"aim": 0, "speed": 0},
    }
    for _ in range(600):
        version = host.tick()
        if not host.room.begun:
            wire.waiting = [ConnectionEvent(wire, "message", '{"type":"ready","ready":true}')]
            continue
        samples = [
            {"type": "move", "version": version, "move": stroke},
            {"type": "move", "version": version, "move": {"play": "nurse", "place": 0, "targets": [1]}},
            {
                "type": "aim",
                "version": version,
                "aim": {"angle": 1, "speed": 1, "croquet": "free", "roll": 0.5},
            },
            {"type": "ask", "version": version, "what": rng.choice(["undo", "hint", "next", "rematch"])},
            {"type": "answer", "number": 1, "agreed": True},
            {"type": "seen", "version": version},
            {"type": "ready", "ready": False},
        ]
        wire.waiting = [ConnectionEvent(wire, "message", json.dumps(spoilt(rng.choice(samples), rng)))]
    assert sum('"refused"' in text for text in wire.sent) > 300 and host.room.places[0].presence == "guest"


def conversation(rig, monkeypatch, plan):
    """Return all that a host sends in the first moves of a game."""
    heard = []
    with monkeypatch.context() as patch:
        patch.setattr(
            guest_module, "read_message", lambda text, types: heard.append(text) or read_message(text, types)
        )
        host = rig.host(plan("easy remote"))
        guest = rig.join(host)
        rig.until(lambda: guest.to_move() == 1)
        play(guest, TAP) if plan is croquet else GuestBot(guest, Player(kind="easy")).act()
        rig.until(lambda: not guest.has_sent_move and guest.to_move() == 1)  # so it is the same each time
    return host.invitation, list(map(json.loads, heard))


@pytest.mark.parametrize("plan", [croquet, cards])
def test_a_guest_takes_or_refuses_whatever_a_host_sends(rig, monkeypatch, plan):
    invitation, said = conversation(rig, monkeypatch, plan)
    monkeypatch.setattr("croquet_sim.net.session.SocketThread", Wire)
    monkeypatch.setattr("croquet_sim.net.files.NetworkFiles._write", lambda *_: None)
    rng, outcomes = random.Random(3), []
    for trial in range(120):
        guest, index = open_guest(invitation, "Other", window=False), rng.randrange(len(said))
        wire = guest._sockets
        messages = [spoilt(each, rng) if trial and n == index else each for n, each in enumerate(said)]
        wire.waiting = [ConnectionEvent(wire, "message", json.dumps(each)) for each in messages]
        guest.tick()
        outcomes.append([Catalogue("ru").words(each) for each in guest._bad_messages])
        guest.close()
    assert outcomes[0] == [] and sum(map(bool, outcomes)) > 60
