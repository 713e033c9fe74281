using UnrealBuildTool;

public class TrialWorld : ModuleRules
{
    public TrialWorld(ReadOnlyTargetRules Target) : base(Target)
    {
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        PrivateDependencyModuleNames.AddRange(new[]
        {
            "Core", "CoreUObject", "Engine", "EnhancedInput", "InputCore", "Slate", "SlateCore",
        });
    }
}
