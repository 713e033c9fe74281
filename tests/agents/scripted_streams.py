"""A scripted reply as the events that each provider would stream."""

import json

_UNFINISHED = ("cut", "overloaded", "endless")


def anthropic_events(reply, model, number):
    usage = {
        "input_tokens": reply.tokens.fresh,
        "cache_read_input_tokens": reply.tokens.cache_read,
        "cache_creation_input_tokens": reply.tokens.cache_write,
        "output_tokens": 1,
    }
    message = {"id": f"msg_{number}", "type": "message", "role": "assistant", "content": []}
    yield {"type": "message_start", "message": {**message, "model": model, "usage": usage}}
    blocks = [
        (
            {"type": "tool_use", "id": f"toolu_{number}_{index}", "name": tool, "input": {}},
            {"type": "input_json_delta", "partial_json": json.dumps(given)},
        )
        for index, (tool, given) in enumerate(reply.calls)
    ] or [({"type": "text", "text": ""}, {"type": "text_delta", "text": reply.text})]
    for index, (block, delta) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    if reply.stop == "overloaded":
        yield {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
    if reply.stop in _UNFINISHED:
        return
    usual = "tool_use" if reply.calls else "end_turn"
    reason = {"refusal": "refusal", "output-cap": "max_tokens"}.get(reply.stop, usual)
    usage = {"output_tokens": reply.tokens.output}
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def openai_events(reply, model, number):
    response = {"id": f"resp_{number}", "object": "response", "model": model}
    response |= {"created_at": 1, "output": []}
    yield {"type": "response.created", "response": {**response, "status": "in_progress"}}
    items = [
        _openai_call(tool, given, f"call_{number}_{index}")
        for index, (tool, given) in enumerate(reply.calls)
    ]
    if not items:
        part = {"type": "output_text", "text": reply.text, "annotations": []}
        if reply.stop == "refusal":
            part = {"type": "refusal", "refusal": reply.text}
        message = {"type": "message", "id": f"msg_{number}", "role": "assistant"}
        items = [{**message, "content": [part]}]
        place = {"item_id": message["id"], "output_index": 0, "content_index": 0}
        yield {"type": "response.output_item.added", "item": {**message, "content": []}, **place}
        yield {"type": "response.output_text.delta", "delta": reply.text, **place}
    for index, item in enumerate(items):
        if reply.calls:
            yield {"type": "response.output_item.added", "item": item, "output_index": index}
        yield {"type": "response.output_item.done", "item": item, "output_index": index}
    if reply.stop == "overloaded":
        error = {"code": "server_is_overloaded", "message": "Overloaded"}
        failed = {**response, "status": "failed", "error": error}
        yield {"type": "response.failed", "response": failed}
    if reply.stop in _UNFINISHED:
        return
    response |= {"status": "completed", "output": items, "usage": _openai_usage(reply.tokens)}
    if reply.stop == "output-cap":
        response |= {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    yield {"type": f"response.{response['status']}", "response": response}


def _openai_call(tool, given, call_id):
    namespace, _, name = tool.rpartition(".")
    item = {"id": f"fc_{call_id}", "call_id": call_id, "name": name}
    item |= {"namespace": namespace} if namespace else {}
    if isinstance(given, str):
        return {**item, "type": "custom_tool_call", "input": given}
    return {**item, "type": "function_call", "arguments": json.dumps(given)}


def _openai_usage(tokens):
    total = tokens.fresh + tokens.cache_read + tokens.cache_write
    cached = {"cached_tokens": tokens.cache_read, "cache_write_tokens": tokens.cache_write}
    return {
        "input_tokens": total,
        "input_tokens_details": cached,
        "output_tokens": tokens.output,
        "output_tokens_details": {"reasoning_tokens": tokens.output // 2},
        "total_tokens": total + tokens.output,
    }


def chat_events(reply, model, number):
    def chunk(delta, reason=None):
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        return {**head, "choices": [choice]}

    head = {"id": f"chat_{number}", "object": "chat.completion.chunk", "created": 1, "model": model}
    yield chunk({"role": "assistant", "content": reply.text})
    for index, (tool, given) in enumerate(reply.calls):
        arguments = given if isinstance(given, str) else json.dumps(given)
        start = {"id": f"call_{number}_{index}", "type": "function"}
        pieces = [
            {**start, "function": {"name": tool, "arguments": arguments[:3]}},
            {"function": {"arguments": arguments[3:]}},
        ]
        for piece in pieces:
            yield chunk({"tool_calls": [{"index": index, **piece}]})
    if reply.stop == "overloaded":
        yield {**chunk({}, "error"), "error": {"code": 502, "message": "Overloaded"}}
    if reply.stop in _UNFINISHED:
        return
    usual = "tool_calls" if reply.calls else "stop"
    yield chunk({}, {"refusal": "content_filter", "output-cap": "length"}.get(reply.stop, usual))
    usage = _openai_usage(reply.tokens)
    # As xAI counts it, with thinking in the total alone.
    counts = {
        "prompt_tokens": usage["input_tokens"],
        "prompt_tokens_details": usage["input_tokens_details"],
        "completion_tokens": reply.tokens.output // 2,
        "total_tokens": usage["total_tokens"],
    }
    yield {**head, "choices": [], "usage": counts}


def gemini_events(reply, model, number):
    def chunk(parts, **more):
        candidate = {"content": {"role": "model", "parts": parts}, **more}
        return {"modelVersion": model, "responseId": f"r{number}", "candidates": [candidate]}

    calls = [
        {"functionCall": {"name": tool, "args": given}, "thoughtSignature": "c2lnbmVk"}
        for tool, given in reply.calls
    ]
    yield chunk(calls or [{"text": reply.text}])
    if reply.stop == "overloaded":
        yield {"error": {"code": 503, "status": "UNAVAILABLE", "message": "Overloaded"}}
    if reply.stop in _UNFINISHED:
        return
    tokens, thoughts = reply.tokens, reply.tokens.output // 2
    usage = {
        "promptTokenCount": tokens.fresh + tokens.cache_read + tokens.cache_write,
        "cachedContentTokenCount": tokens.cache_read,
        "thoughtsTokenCount": thoughts,
        "candidatesTokenCount": tokens.output - thoughts,
    }
    reason = {"refusal": "SAFETY", "output-cap": "MAX_TOKENS"}.get(reply.stop, "STOP")
    yield {**chunk([{"text": ""}], finishReason=reason), "usageMetadata": usage}
