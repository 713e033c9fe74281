#pragma once

#include "CoreMinimal.h"
#include "Engine/GameViewportClient.h"
#include "GameFramework/Actor.h"
#include "Input/Reply.h"
#include "TrialActors.generated.h"

class STextBlock;
class SWidget;
class USoundWaveProcedural;

// Keeps the characters that no widget took.
UCLASS()
class UTrialViewport : public UGameViewportClient
{
    GENERATED_BODY()

public:
    virtual bool InputChar(FViewport* From, int32 ControllerId, TCHAR Character) override;

    FString Characters;
};

// The thing named World.
UCLASS()
class ATrialDesk : public AActor
{
    GENERATED_BODY()

public:
    ATrialDesk();
    virtual void BeginPlay() override;
    virtual void EndPlay(const EEndPlayReason::Type Reason) override;
    virtual void Tick(float Seconds) override;

private:
    FReply Beep();

    UPROPERTY()
    int32 Beeps = 0;

    UPROPERTY()
    FVector2D Looked = FVector2D::ZeroVector;

    UPROPERTY()
    FString Typed;

    UPROPERTY(Transient)
    TObjectPtr<USoundWaveProcedural> Speaker;

    int32 Starts = 0;
    TSharedPtr<SWidget> Panel;
    TSharedPtr<STextBlock> Status;
};

// The thing named Chaos.
UCLASS()
class ATrialChance : public AActor
{
    GENERATED_BODY()

public:
    ATrialChance();
    virtual void BeginPlay() override;
    virtual void Tick(float Seconds) override;

private:
    UPROPERTY()
    TArray<int32> Dice;

    UPROPERTY()
    TArray<double> Times;

    UPROPERTY()
    TArray<int32> Sounds_Ended;

    UPROPERTY(Transient)
    TObjectPtr<USoundWaveProcedural> Speaker;
};
