using UnrealBuildTool;

public class PlaygradeProbe : ModuleRules
{
    public PlaygradeProbe(ReadOnlyTargetRules Target) : base(Target)
    {
        // Either would put the engine's headers in front of the plain C++ in Private/core.
        PCHUsage = PCHUsageMode.NoPCHs;
        bUseUnity = false;
        PrivateDependencyModuleNames.AddRange(new[]
        {
            "ApplicationCore", "Core", "CoreUObject", "Engine", "EnhancedInput", "InputCore",
            "RenderCore", "RHI", "Slate", "SlateCore", "UMG",
        });
    }
}
