#pragma once

#include "CoreMinimal.h"
#include "GameFramework/GameModeBase.h"
#include "TrialMode.generated.h"

// Spawns the world that docs/probe-protocol.md asks of every back end.
UCLASS()
class ATrialMode : public AGameModeBase
{
    GENERATED_BODY()

public:
    ATrialMode();
    virtual void StartPlay() override;
};
