// The module that holds Craftwright's row structs and save class. Each export writes this file anew.
using UnrealBuildTool;

public class CraftwrightData : ModuleRules
{
	public CraftwrightData(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicIncludePaths.Add(ModuleDirectory);
		PublicDependencyModuleNames.AddRange(new string[] { "Core", "CoreUObject", "Engine", "GameplayTags" });
	}
}
