#include "viewport/renderer/sweeps/Experiments.h"

#include "core/statistics/ExtractionExperiments.h"
#include "viewport/renderer/sweeps/BurstExperiment.h"
#include "viewport/renderer/sweeps/RoamExperiments.h"

namespace terrastage {

std::vector<Experiment> experiments() {
    return {
        {"tour", Text::tr("The 1,400-frame tour"),
         Text::tr("ROAM + Loop against ROAM at Lmax 25, averaged by hundreds of frames."),
         compareOnTheTour},
        {"lmax", Text::tr("Lmax 15 to 45"),
         Text::tr("ROAM + Loop against ROAM, at equal Lmax and at equally fine triangles near "
                  "the eye, with the error of each."),
         compareOverDepths},
        {"thresholds", Text::tr("39 thresholds"),
         Text::tr("The frame rate and the error against xi, at Lmax 25."), compareThresholds},
        {"regions", Text::tr("Extraction against regions"),
         Text::tr("The DAG against replay, with 5 changes on 522,242 triangles."),
         [](const FlightPlan&, const Progress& progress) {
             return timeExtractionByRegions(progress);
         }},
        {"changes", Text::tr("Extraction against changes"),
         Text::tr("The DAG against replay, with 6 regions on 522,242 triangles."),
         [](const FlightPlan&, const Progress& progress) {
             return timeExtractionByChanges(progress);
         }},
        {"debris", Text::tr("A burst's debris"),
         Text::tr("The frame rate against the count of debris: with no cloud, on land and at sea."),
         compareBursts}};
}

} // namespace terrastage
