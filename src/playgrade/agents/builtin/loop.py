"""Ask the model, use the tools that it calls, and again, until the ledger ends."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic_ai import messages as m
from pydantic_ai.direct import model_request_stream
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from playgrade.agents.agent import Ending
from playgrade.agents.builtin import prompts
from playgrade.agents.builtin.checkpoints import State
from playgrade.agents.builtin.context import Window
from playgrade.agents.gateway.faults import Cause
from playgrade.agents.gateway.ledger import Ledger
from playgrade.agents.tools.tool import Output, Tool
from playgrade.support.text import suggest


@dataclass
class Loop:
    model: Model
    tools: Sequence[Tool]
    window: Window
    ledger: Ledger
    task: str
    state: State
    keep: Callable[[State], None]
    news: str = ""  # for the model, with the next results

    async def run(self) -> None:
        """What to do next follows from the messages alone, so it can begin at any checkpoint."""
        if not self.state.messages:
            self._begin_with(self.task)
        while not self.ledger.ended.is_set():
            last = self.state.messages[-1]
            if isinstance(last, m.ModelRequest):
                await self._ask()
            elif _asks_for_notes(self.state.messages[-2]):
                self._go_on_from_notes()
            elif last.tool_calls:
                await self._answer(last.tool_calls)
            elif last.text:
                self.ledger.end(Ending.FINISHED, "")
            else:
                self._tell([m.UserPromptPart(prompts.UNREADABLE)])
            if not self.ledger.ended.is_set():
                await asyncio.to_thread(self.keep, self.state)

    def _begin_with(self, prompt: str) -> None:
        system = m.SystemPromptPart(prompts.SYSTEM.format(turns=self.ledger.budget.turns))
        self.state.messages = [m.ModelRequest([system, m.UserPromptPart(prompt)])]

    def _go_on_from_notes(self) -> None:
        self.state.notes = self.window.notes_from(self.state.messages, self.state.notes)
        self._begin_with(prompts.FROM_NOTES.format(task=self.task, notes=self.state.notes))

    async def _ask(self) -> None:
        ledger, state = self.ledger, self.state
        turns_before = ledger.kept.turns
        try:
            reply = await ask(self.model, state.messages, self.tools, ledger)
        except Exception as error:  # each provider's library has its own kinds
            if ledger.kept.turns == turns_before:
                self._after_no_reply(error)
                return
            reply = m.ModelResponse([])
        state.counted_tokens = ledger.last_turn.input_tokens + ledger.last_turn.output_tokens
        state.messages.append(reply)

    def _after_no_reply(self, error: Exception) -> None:
        declined = self.ledger.declined
        if declined and declined[0] is Cause.TOO_LONG and len(self.state.messages) > 1:
            self._go_on_from_notes()  # its window is smaller than listed
        else:
            self.ledger.give_up(f"{type(error).__name__}: {error}")

    async def _answer(self, calls: Sequence[m.ToolCallPart]) -> None:
        outputs = await asyncio.to_thread(lambda: [self._use(call) for call in calls])
        parts: list[m.ModelRequestPart] = []
        for call, output in zip(calls, self.window.fit(outputs), strict=True):
            text = f"Error: {output.text}" if output.is_error else output.text or "(nothing)"
            pictures = [m.BinaryContent(p.data, media_type=p.media_type) for p in output.pictures]
            content = [text, *pictures] if pictures else text
            parts.append(m.ToolReturnPart(call.tool_name, content, call.tool_call_id))
        self._tell(parts)

    def _use(self, call: m.ToolCallPart) -> Output:
        tools = {tool.name: tool for tool in self.tools}
        if call.tool_name not in tools:
            hint = suggest(call.tool_name, tools)
            return Output(f"there is no tool {call.tool_name}; {hint}", is_error=True)
        try:
            arguments = call.args_as_dict(raise_if_invalid=True)
        except (ValueError, AssertionError):
            return Output("the arguments are not a JSON object", is_error=True)
        return tools[call.tool_name].use(arguments)

    def _tell(self, parts: list[m.ModelRequestPart]) -> None:
        if self.news:
            parts.append(m.UserPromptPart(self.news))
        self.news, told = "", [*self.state.messages, m.ModelRequest(parts)]
        if self.window.is_nearly_full(told, self.state.counted_tokens):
            parts.append(m.UserPromptPart(prompts.WRITE_NOTES))
        self.state.messages.append(m.ModelRequest(parts))


async def ask(
    model: Model, messages: Sequence[m.ModelMessage], tools: Sequence[Tool], ledger: Ledger
) -> m.ModelResponse:
    """One reply. It is broken off, with an error, if the ledger ends meanwhile."""
    definitions = [
        ToolDefinition(
            name=t.name, description=t.description, parameters_json_schema=t.schema, strict=False
        )
        for t in tools
    ]
    parameters = ModelRequestParameters(function_tools=definitions)

    async def stream() -> m.ModelResponse:
        async with model_request_stream(
            model, messages, model_request_parameters=parameters
        ) as reply:
            async for _ in reply:
                pass
            return reply.get()

    asking = asyncio.create_task(stream())
    while not asking.done() and not ledger.ended.is_set():
        await asyncio.wait([asking], timeout=0.05)
    if asking.cancel():
        await asyncio.wait([asking])
        raise TimeoutError("the conversation is over")
    return asking.result()


def _asks_for_notes(message: m.ModelMessage) -> bool:
    last = message.parts[-1]
    return isinstance(last, m.UserPromptPart) and last.content == prompts.WRITE_NOTES
