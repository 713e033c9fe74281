"""Whose fault a failed request is."""

import re
from enum import Enum, auto

from playgrade.agents.gateway.dialect import Fault


class Cause(Enum):
    TRANSIENT = auto()  # the provider's or the network's, and worth another try
    KEY = auto()
    CREDIT = auto()
    ADDRESS = auto()  # no such model, or no such API there
    POLICY = auto()  # the provider's filter refuses in the model's stead
    TOO_LONG = auto()  # the conversation has outgrown the model
    REQUEST = auto()  # anything else about what the agent sent


_CAUSE_OF_CODE = {
    "invalid_api_key": Cause.KEY,
    "insufficient_quota": Cause.CREDIT,
    "billing_hard_limit_reached": Cause.CREDIT,
    "billing_not_active": Cause.CREDIT,
    "model_not_found": Cause.ADDRESS,
    "invalid_prompt": Cause.POLICY,
    "content_filter": Cause.POLICY,
    "context_length_exceeded": Cause.TOO_LONG,
    "exceed_context_size_error": Cause.TOO_LONG,
}
# Matched at the start only: further on, a message may quote what the model wrote.
_CAUSE_OF_MESSAGE = {
    "your credit balance is too low|you have reached your .{0,30}usage limits": Cause.CREDIT,
    "this organization has been disabled|api key (not valid|expired)|incorrect api key": Cause.KEY,
    "user location is not supported": Cause.KEY,
    ".{1,100} is not a valid model id|model not found": Cause.ADDRESS,
    ".{1,100} requires moderation on": Cause.POLICY,
    "this (model|endpoint)'s maximum (context|prompt) length": Cause.TOO_LONG,
    "the input token count|request payload size exceeds": Cause.TOO_LONG,
    "output blocked by content filtering": Cause.POLICY,
    "prompt is too long|input length and .max_tokens. exceed|request too large": Cause.TOO_LONG,
}
_CAUSE_OF_STATUS = {
    401: Cause.KEY,
    402: Cause.CREDIT,
    403: Cause.KEY,
    404: Cause.ADDRESS,
    405: Cause.ADDRESS,
    408: Cause.TRANSIENT,
    409: Cause.TRANSIENT,
    413: Cause.TOO_LONG,
    429: Cause.TRANSIENT,
}


def cause_of(fault: Fault) -> Cause:
    if fault.code in _CAUSE_OF_CODE:
        return _CAUSE_OF_CODE[fault.code]
    if fault.code.endswith(("_policy", "_policy_violation")):
        return Cause.POLICY
    for start, cause in _CAUSE_OF_MESSAGE.items():
        if re.match(start, fault.message, re.IGNORECASE):
            return cause
    if fault.status in _CAUSE_OF_STATUS:
        return _CAUSE_OF_STATUS[fault.status]
    if fault.status < 400:
        return Cause.ADDRESS  # a redirect, which the key must not follow
    return Cause.REQUEST if fault.status < 500 else Cause.TRANSIENT
