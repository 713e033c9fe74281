"""The heat map of Real Unreal Bench v1 (credit: Superposition). A pass is 100% credit."""

KINDS = ["feature"] * 7 + ["correction"] * 3 + ["bug fix"] * 3 + ["change"] * 2
CREDIT = {
    "Claude Sonnet 5.5": [77, 40, 91, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100],
    "GPT-6.1 Sol": [79, 70, 100, 100, 100, 100, 100, 0, 0, 100, 100, 100, 100, 100, 100],
    "Claude Opus 5.5": [82, 60, 91, 100, 100, 80, 100, 67, 100, 100, 100, 100, 100, 100, 100],
    "Gemini 4 Argon": [94, 40, 100, 95, 100, 100, 100, 78, 100, 100, 80, 80, 100, 100, 100],
    "GPT-6 Astra": [82, 50, 100, 95, 93, 100, 100, 89, 0, 100, 100, 100, 100, 100, 100],
    "Claude Haiku 5.5": [77, 40, 91, 90, 27, 100, 100, 0, 100, 100, 60, 100, 100, 100, 100],
    "Qwen3.8 Max": [79, 0, 82, 0, 93, 60, 60, 56, 100, 100, 80, 100, 100, 93, 100],
    "Grok 4.7": [44, 20, 73, 90, 87, 20, 40, 22, 100, 100, 80, 100, 75, 86, 79],
}
CSV = "model,task,kind,passed,partial\n" + "".join(
    f"{model},task-{number},{kind},{str(credit == 100).lower()},{credit / 100}\n"
    for model, credits in CREDIT.items()
    for number, (kind, credit) in enumerate(zip(KINDS, credits, strict=True), start=1)
)
