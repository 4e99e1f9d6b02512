"""The Funnel's hooks into the core. An exam or a Strip simply goes on when an issue is resolved."""

from ledger.games.funnel.rules import actions, enrolment, exams, panels, strips
from ledger.rules.games import Hooks

HOOKS = Hooks({**exams.deciders, **enrolment.deciders, **strips.deciders, **panels.deciders, **actions.deciders})
