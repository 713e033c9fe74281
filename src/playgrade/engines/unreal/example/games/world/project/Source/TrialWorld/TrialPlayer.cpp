#include "TrialPlayer.h"

#include "Components/StaticMeshComponent.h"
#include "Engine/LocalPlayer.h"
#include "Engine/StaticMesh.h"
#include "EnhancedInputComponent.h"
#include "EnhancedInputSubsystems.h"
#include "GameFramework/PlayerController.h"
#include "InputAction.h"
#include "InputMappingContext.h"
#include "Materials/MaterialInstanceDynamic.h"

ATrialPlayer::ATrialPlayer()
{
    PrimaryActorTick.bCanEverTick = true;
    Tags.Add(TEXT("heroes"));
    Cube = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Cube"));
    Cube->SetCollisionProfileName(TEXT("Pawn"));
    RootComponent = Cube;
}

void ATrialPlayer::BeginPlay()
{
    Super::BeginPlay();
    Cube->SetStaticMesh(LoadObject<UStaticMesh>(nullptr, TEXT("/Engine/BasicShapes/Cube.Cube")));
    UMaterialInterface* Unlit = LoadObject<UMaterialInterface>(
        nullptr, TEXT("/Engine/EngineDebugMaterials/"
                      "LevelColorationUnlitMaterial.LevelColorationUnlitMaterial"));
    UMaterialInstanceDynamic* Paint = UMaterialInstanceDynamic::Create(Unlit, this);
    Paint->SetVectorParameterValue(TEXT("Color"), FLinearColor::Red);
    Cube->SetMaterial(0, Paint);
}

void ATrialPlayer::SetupPlayerInputComponent(UInputComponent* Component)
{
    Advance = NewObject<UInputAction>(this, TEXT("advance"));
    Advance->ValueType = EInputActionValueType::Axis1D;
    Keys = NewObject<UInputMappingContext>(this);
    Keys->MapKey(Advance, EKeys::D);
    Keys->MapKey(Advance, EKeys::Gamepad_LeftX);
    const ULocalPlayer* Local = GetController<APlayerController>()->GetLocalPlayer();
    Local->GetSubsystem<UEnhancedInputLocalPlayerSubsystem>()->AddMappingContext(Keys, 0);
    CastChecked<UEnhancedInputComponent>(Component)->BindActionValue(Advance);
}

void ATrialPlayer::Tick(float Seconds)
{
    Super::Tick(Seconds);
    if (const UEnhancedInputComponent* Input = Cast<UEnhancedInputComponent>(InputComponent))
    {
        const double Speed = 300;
        const double Push = Input->GetBoundActionValue(Advance).Get<float>();
        AddActorWorldOffset(FVector(Speed * Push * Seconds, 0, 0), true);
    }
}
