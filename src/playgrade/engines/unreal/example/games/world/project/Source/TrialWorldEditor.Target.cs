using UnrealBuildTool;

public class TrialWorldEditorTarget : TargetRules
{
    public TrialWorldEditorTarget(TargetInfo Target) : base(Target)
    {
        Type = TargetType.Editor;
        DefaultBuildSettings = BuildSettingsVersion.Latest;
        IncludeOrderVersion = EngineIncludeOrderVersion.Latest;
        ExtraModuleNames.Add("TrialWorld");
    }
}
