#include "core/base/vectors.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/vectors_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stylomap::HWY_NAMESPACE {
namespace {

int64_t targetInUse() {
    return HWY_TARGET;
}

} // namespace
} // namespace stylomap::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stylomap {

HWY_EXPORT(targetInUse);

bool hasVectorInstructions() {
    return (HWY_DYNAMIC_DISPATCH(targetInUse)() & (HWY_SCALAR | HWY_EMU128)) == 0;
}

QStringList instructionSets() {
    QStringList names;
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        names.append(hwy::TargetName(target));
    }
    return names;
}

void restrictInstructionSet(const QString& name) {
    hwy::SetSupportedTargetsForTest(0);
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        if (name == hwy::TargetName(target)) {
            hwy::SetSupportedTargetsForTest(target);
        }
    }
}

} // namespace stylomap
#endif
