#include "core/effects/cloud/CloudFilms.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ReferencePoisson.h"
#include "tests/support/Suite.h"

#include <tbb/task_arena.h>

namespace terrastage {

class FluidTest : public QObject {
    Q_OBJECT

    /// A sooty vortex ring that rises through the middle of a box.
    static Fluid ring() {
        Fluid fluid({32, 32, 48});
        forInterior(fluid.air(), [&](int x, int y, int z, int cell) {
            const float inside = smoothstep(
                5.0F, 2.0F, Eigen::Vector3i(x - 16, y - 17, z - 20).cast<float>().norm());
            fluid.air()[cell] = {{0.3F * inside, 0, 3 * inside, 0}, inside};
        });
        fluid.project();
        return fluid;
    }

    static Eigen::Array4d totalOf(const Fluid& fluid, const auto& valueOf) {
        Eigen::Array4d sum = Eigen::Array4d::Zero();
        forInterior(fluid.air(),
                    [&](int, int, int, int cell) { sum += valueOf(cell).template cast<double>(); });
        return sum;
    }

    /// Its momentum, then its soot.
    static Eigen::Array4d contentOf(const Fluid& fluid) {
        return totalOf(fluid, [&](int cell) {
            const AirCell& air = fluid.air()[cell];
            return Eigen::Array4f(air.motion[0], air.motion[1], air.motion[2], air.soot);
        });
    }

    static double enstrophyOf(const Fluid& fluid) {
        const Volume<AirCell>& air = fluid.air();
        return totalOf(fluid,
                       [&](int cell) {
                           const auto along = [&](int step) -> Eigen::Array4f {
                               return air[cell + step].motion - air[cell - step].motion;
                           };
                           const int row = air.rowStep();
                           const int layer = air.layerStep();
                           return Eigen::Array4f(along(row)[2] - along(layer)[1],
                                                 along(layer)[0] - along(1)[2],
                                                 along(1)[1] - along(row)[0], 0)
                               .square()
                               .eval();
                       })
            .sum();
    }

private Q_SLOTS:
    void theTransformSolvesWhatConjugateGradientsDo() {
        Volume<float> values = randomVolume({12, 9, 17});
        const Eigen::VectorXf expected = ReferencePoisson(values.size()).solve(values, 1e-6F);
        PoissonSolver(values.size()).solve(values);
        QVERIFY((asVector(values) - expected).norm() < 1e-4 * expected.norm());
    }

    void projectionLeavesNoDivergence() {
        const Fluid fluid = ring();
        const auto& faces = fluid.faces();
        float worst = 0;
        forInterior(faces, [&](int x, int y, int z, int cell) {
            worst = std::max(worst, std::abs(faces(x + 1, y, z)[0] + faces(x, y + 1, z)[1] +
                                             faces(x, y, z + 1)[2] - faces[cell].sum()));
        });
        QVERIFY(fluid.topSpeed() > 1);
        VERIFY_NEAR(worst, 0, 1e-4);
        QCOMPARE(faces(16, 16, 1)[2], 0);
    }

    void advectionKeepsMassAndMomentum() {
        for (const float growth : {1.0F, 1.04F}) {
            Fluid fluid = ring();
            forInterior(fluid.air(),
                        [&](int, int, int, int cell) { // so that nothing is near the open sides
                            AirCell& air = fluid.air()[cell];
                            air.motion *= air.soot > 0 ? 1 : 0;
                        });
            const Eigen::Array4d before = contentOf(fluid);
            const float atFront = fluid.air()(16, 17, 25).soot;
            fluid.advect({1.5F, 0.4F, growth, 0.05F});
            QVERIFY(fluid.air()(16, 17, 25).soot > atFront + 0.01);
            VERIFY_NEAR((contentOf(fluid) * std::pow(growth, 3) - before).abs().maxCoeff(), 0,
                        1e-5 * before.maxCoeff());
        }
    }

    void confinementKeepsVorticityThatIsOtherwiseLost() {
        const auto leftBy = [](float impulse, int coarseness) {
            Fluid fluid = ring();
            for (int step = 0; step < 20; ++step) {
                fluid.advect({0.5F});
                fluid.confine(impulse, coarseness);
                fluid.project();
            }
            return enstrophyOf(fluid) / enstrophyOf(ring());
        };
        const double plain = leftBy(0, 1);
        QVERIFY(plain < 0.7);
        QVERIFY(leftBy(0.1F, 1) > 1.3 * plain);
        QVERIFY(leftBy(0.1F, 2) > 1.3 * plain);
    }

    void oneThreadAndTwoMakeTheSameCloud() {
        const auto simulated = [](int threads) {
            return tbb::task_arena(threads).execute([] {
                CloudFlow flow({});
                for (int step = 0; step < 6; ++step)
                    flow.step();
                std::vector<float> values;
                for (const AirCell& air : flow.fluid().air().values())
                    values.insert(values.end(), {air.motion[0], air.motion[2], air.soot});
                return hashRange(values);
            });
        };
        QCOMPARE(simulated(1), simulated(2));
    }

    void aCapRisesOnAStem() {
        CloudFlow flow({});
        while (flow.ageS() < 90)
            flow.step();
        const auto widthAt = [&](float share) {
            int cells = 0;
            forInterior(flow.fluid().air(), static_cast<int>(share * flow.extent().top),
                        [&](int, int, int, int cell) {
                            cells += flow.fluid().air()[cell].soot > 0.1 ? 1 : 0;
                        });
            return std::sqrt(cells);
        };
        VERIFY_NEAR(flow.extent().top * flow.cellM(), 5500, 2500);
        QVERIFY(widthAt(0.35F) > 4 && widthAt(0.8F) > 2.5 * widthAt(0.35F));
    }

    void theCacheKeepsToItsCapAndWorksInTheBackground() {
        CloudFilms films(mebibyte);
        films.filmOf({0})->advance();
        QVERIFY(films.filmOf({0})->hasReached(0));
        films.request({1});
        QTRY_VERIFY_WITH_TIMEOUT(films.filmOf({1})->hasReached(0.1), patienceMs);
        QVERIFY(films.isBusy() && !films.filmOf({0})->hasReached(0));
    }
};

TERRASTAGE_SUITE(FluidTest);

} // namespace terrastage

#include "FluidTest.moc"
