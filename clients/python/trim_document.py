"""Cuts the OpenAPI document on standard input down to what the Python client calls.

The generator writes a module for each operation and a branch for each error status. The client needs one operation
for each question, and reads every error in one place.
"""

import json
import re
import sys
from typing import Any

OPERATIONS = {"list_rules", "get_state", "choose_move", "get_hint", "solve", "review_game", "run_batch"}
OPERATIONS |= {"get_chances", "estimate_strength", "get_puzzle", "report_games"}
# The generator reads no picture, so the client sends this request itself.
OTHER_SCHEMAS = ["#/components/schemas/PictureRequest"]
# In a request these take arrays, numbers and NumPy's values too, which the document has no type for.
LOOSE_FIELDS = {"moves", "board", "cells", "turn", "empty", "blocked"}

document = json.load(sys.stdin)
document["paths"] = {
    path: {method: {**operation, "responses": {"200": operation["responses"]["200"]}, "security": []}}
    for path, methods in document["paths"].items()
    for method, operation in methods.items()
    if operation["operationId"] in OPERATIONS
}

schemas = document["components"]["schemas"]
used: dict[str, dict[str, Any]] = {}
unread = [document["paths"], OTHER_SCHEMAS]
while unread:
    for name in set(re.findall(r"#/components/schemas/(\w+)", json.dumps(unread.pop()))) - used.keys():
        used[name] = schemas[name]
        unread.append(schemas[name])

for schema in used.values():
    if schema.get("additionalProperties") is False:
        for name in LOOSE_FIELDS & schema["properties"].keys():
            schema["properties"][name] = {"description": schema["properties"][name]["description"]}

# RFC 9457 makes `type` optional, and a problem without one must still give its code.
used["Problem"]["required"].remove("type")

# Without this, each model would carry twenty lines to hold fields that the document does not name.
closed = {
    name: {**schema, "additionalProperties": False} if "properties" in schema else schema
    for name, schema in sorted(used.items())
}
document["components"]["schemas"] = closed
json.dump(document, sys.stdout)
