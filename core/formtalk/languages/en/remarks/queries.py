"""Replies to a reviewer's query. These patterns run on the whole message, in lower case."""

import re

REPLACE = re.compile(r"(?:please )?(?:replace|overwrite|change|use the new one)(?: it| that)?(?: please)?")
ADD = re.compile(r"(?:please )?(?:add|append|keep both|both)(?: it| that)?(?: to it| on)?(?: please)?")
KEEP = re.compile(r"(?:please )?(?:keep|leave)(?: it| that)?(?: as it is| as is| alone)?(?: please)?")
STANDS_BY_IT = re.compile(r"(?!.*(?:\bnot?\b|n'?t\b|\bbut\b))\D*\b(?:correct|right|fine|unchanged)\W*")
