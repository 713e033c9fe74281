#include "TrialMode.h"

#include "Camera/CameraActor.h"
#include "Components/BoxComponent.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "Modules/ModuleManager.h"
#include "TrialActors.h"
#include "TrialPlayer.h"

IMPLEMENT_PRIMARY_GAME_MODULE(FDefaultGameModuleImpl, TrialWorld, "TrialWorld");

template <typename Class>
static Class* SpawnNamed(UWorld* World, const TCHAR* Name, FVector Location, double Yaw = 0)
{
    FActorSpawnParameters Parameters;
    Parameters.Name = Name;
    Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
    return World->SpawnActor<Class>(Location, FRotator(0, Yaw, 0), Parameters);
}

ATrialMode::ATrialMode()
{
    DefaultPawnClass = nullptr;
}

void ATrialMode::StartPlay()
{
    Super::StartPlay();
    UWorld* World = GetWorld();
    APlayerController* Controller = World->GetFirstPlayerController();
    Controller->Possess(SpawnNamed<ATrialPlayer>(World, TEXT("Player"), FVector(0, 0, 100)));
    Controller->bAutoManageActiveCameraTarget = false;
    Controller->SetViewTarget(
        SpawnNamed<ACameraActor>(World, TEXT("Eye"), FVector(0, 800, 100), -90));
    Controller->bShowMouseCursor = true;
    Controller->SetInputMode(FInputModeGameAndUI());

    AActor* Wall = SpawnNamed<AActor>(World, TEXT("Wall"), FVector::ZeroVector);
    UBoxComponent* Shape = NewObject<UBoxComponent>(Wall, TEXT("Shape"));
    Shape->SetBoxExtent(FVector(50, 200, 200));
    Shape->SetCollisionProfileName(TEXT("BlockAll"));
    Wall->SetRootComponent(Shape);
    Shape->RegisterComponent();
    Wall->SetActorLocation(FVector(550, 0, 200));

    SpawnNamed<ATrialDesk>(World, TEXT("World"), FVector::ZeroVector)
        ->AddTickPrerequisiteActor(Controller);
    SpawnNamed<ATrialChance>(World, TEXT("Chaos"), FVector::ZeroVector);
}
