"""Why a model could not be used, in words for an admin.

A server's own message is never passed on: it can repeat the key, or what a person wrote.
"""

TRY_JSON = "If the server has no tool calls, set FORMTALK_MODEL_OUTPUT=json."

UNREACHABLE = "The model's server cannot be reached. Check OPENAI_BASE_URL and the network."
NOT_A_MODEL = "The server's answer is not a chat completion. Check OPENAI_BASE_URL, and any gateway's sign-in."
NO_TOOL_CALL = f"The model answered without calling a tool. {TRY_JSON}"
NOT_JSON = "The model's answer does not follow the JSON schema. Check that the server supports `response_format`."
BAD_CALL = "The model wrote a call that its server could not use. If this is frequent, use a stronger model."
FILTERED = "A content filter, or the model itself, declined this message. Other messages are not affected."
NO_MESSAGE = "The server's answer to this message was empty. A content filter can cause that."
NO_CHOICES = "The answer to this message has no choices, so it is not a chat completion. A filter can cause that."
OVERFLOW = "The form and the message overflow the model's context. Give it a larger one, or change the model."
TOO_LONG = "The model ran into the length limit before it finished. If it reasons, set FORMTALK_MODEL_REASONING_EFFORT."
CUT_SHORT = "The model's answer was cut short."
ALL_REFUSED = "Most of what the model proposed failed the checks. If this is frequent, use a stronger model."
NO_REPORT = "The model gave no usable critique, so only the form's own rules checked the draft."
STRAYED = "What the model wrote for a composed field strayed from what was said, so it was not used."
NO_IMAGES = "The model refused a picture. If it takes none, set FORMTALK_MODEL_IMAGES=false."
BAD_COOKIE_FILE = "FORMTALK_MODEL_COOKIE_FILE cannot be read as a cookies.txt file."


def too_slow(seconds: float) -> str:
    return f"The model did not answer within {seconds:g} seconds. If it is just slow, raise FORMTALK_MODEL_TIMEOUT."


def provider_broke(error: Exception) -> str:
    return f"The model's provider failed with {type(error).__name__}."
