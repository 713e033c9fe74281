#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Pawn.h"
#include "TrialPlayer.generated.h"

class UInputAction;
class UInputMappingContext;
class UStaticMeshComponent;

UCLASS()
class ATrialPlayer : public APawn
{
    GENERATED_BODY()

public:
    ATrialPlayer();
    virtual void BeginPlay() override;
    virtual void SetupPlayerInputComponent(UInputComponent* Component) override;
    virtual void Tick(float Seconds) override;

private:
    UPROPERTY(Transient)
    TObjectPtr<UStaticMeshComponent> Cube;

    UPROPERTY(Transient)
    TObjectPtr<UInputAction> Advance;

    UPROPERTY(Transient)
    TObjectPtr<UInputMappingContext> Keys;
};
