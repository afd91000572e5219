#include "core/scenery/cloth/Cloth.h"

#include <Eigen/SparseCholesky>

namespace terrastage {

std::vector<Spring> springsOf(const Fabric& fabric) {
    struct Link {
        int east;
        int north;
        float share;
    };
    constexpr float shear = 0.05F;
    constexpr float bending = 0.002F;
    const Grid<ClothPoint>& rest = fabric.rest;
    std::vector<Spring> springs;
    for (int y = 0; y < rest.height(); ++y)
        for (int x = 0; x < rest.width(); ++x)
            for (const Link& link : {Link{1, 0, 1},
                                     {0, 1, 1},
                                     {1, 1, shear},
                                     {-1, 1, shear},
                                     {2, 0, bending},
                                     {0, 2, bending}})
                if (rest.contains(x + link.east, y + link.north))
                    springs.push_back({y * rest.width() + x,
                                       (y + link.north) * rest.width() + x + link.east,
                                       (rest(x + link.east, y + link.north) - rest(x, y)).norm(),
                                       link.share * fabric.stiffness});
    return springs;
}

void addPull(std::span<const Spring> springs, const ClothPoints& places, float factor,
             ClothPoints& sum) {
    for (const Spring& spring : springs) {
        const ClothPoint span = places[spring.to] - places[spring.from];
        const ClothPoint pull =
            span * (factor * spring.stiffness * (1 - spring.lengthM / (span.norm() + 1e-12F)));
        sum[spring.from] += pull;
        sum[spring.to] -= pull;
    }
}

ClothPoint normalAt(const ClothPoints& places, int columns, int x, int y) {
    const int rows = static_cast<int>(places.size()) / columns;
    const auto at = [&](int column, int row) -> const ClothPoint& {
        return places[std::clamp(row, 0, rows - 1) * columns + std::clamp(column, 0, columns - 1)];
    };
    return (at(x + 1, y) - at(x - 1, y)).cross3(at(x, y + 1) - at(x, y - 1));
}

Cloth::Cloth(Fabric fabric, std::vector<Pole> poles)
    : m_fabric(std::move(fabric)), m_poles(std::move(poles)), m_springs(springsOf(m_fabric)) {
    setPlaces({m_fabric.rest.values().begin(), m_fabric.rest.values().end()});
    factorise();
}

void Cloth::setPlaces(const ClothPoints& places) {
    m_places = places;
    m_velocities.assign(places.size(), ClothPoint::Zero());
    m_scratch.resize(places.size());
}

// The identity plus the step squared times the springs' Laplacian. A pin's row is the identity's.
void Cloth::factorise() {
    const auto count = static_cast<int>(m_places.size());
    std::vector<bool> isPinned(count);
    for (const int pin : m_fabric.pins)
        isPinned[pin] = true;
    std::vector<Eigen::Triplet<double>> entries;
    entries.reserve(count + 4 * m_springs.size());
    for (int point = 0; point < count; ++point)
        entries.emplace_back(point, point, 1);
    for (const Spring& spring : m_springs) {
        const double weight = square(stepS) * spring.stiffness;
        for (const auto& [own, other] :
             {std::pair(spring.from, spring.to), {spring.to, spring.from}}) {
            if (!isPinned[own])
                entries.emplace_back(own, own, weight);
            if (!isPinned[own] && !isPinned[other])
                entries.emplace_back(own, other, -weight);
        }
    }
    Eigen::SparseMatrix<double> matrix(count, count);
    matrix.setFromTriplets(entries.begin(), entries.end());
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> factors(matrix);

    const Eigen::VectorXi& order = factors.permutationP().indices();
    const Eigen::VectorXf diagonal = factors.vectorD().cast<float>();
    const Eigen::SparseMatrix<double>& lower = factors.matrixL().nestedExpression();
    m_order.assign(order.begin(), order.end());
    m_diagonal.assign(diagonal.begin(), diagonal.end());
    m_columnStarts = {0};
    for (int column = 0; column < count; ++column) {
        for (Eigen::SparseMatrix<double>::InnerIterator entry(lower, column); entry; ++entry)
            m_lower.push_back({entry.index(), static_cast<float>(entry.value())});
        m_columnStarts.push_back(static_cast<int>(m_lower.size()));
    }
}

// Eigen's own solve would pass over the factor once for each axis.
void Cloth::solve(ClothPoints& values) {
    const auto columnOf = [this](std::size_t column) {
        return std::span(m_lower.begin() + m_columnStarts[column],
                         m_lower.begin() + m_columnStarts[column + 1]);
    };
    for (std::size_t point = 0; point < values.size(); ++point)
        m_scratch[m_order[point]] = values[point];
    for (std::size_t column = 0; column < values.size(); ++column)
        for (const ClothPoint known = m_scratch[column]; const Factor& factor : columnOf(column))
            m_scratch[factor.row] -= known * factor.value;
    for (std::size_t column = values.size(); column-- > 0;) {
        ClothPoint sum = m_scratch[column] / m_diagonal[column];
        for (const Factor& factor : columnOf(column))
            sum -= m_scratch[factor.row] * factor.value;
        m_scratch[column] = sum;
    }
    for (std::size_t point = 0; point < values.size(); ++point)
        values[point] = m_scratch[m_order[point]];
}

// Drag draws each mass toward the air's velocity, mostly across the sheet. It never overshoots.
void Cloth::hit(const Air& air) {
    constexpr float acrossPerM = 4;
    constexpr float alongPerM = 1.3F;
    const int columns = m_fabric.rest.width();
    for (int point = 0; point < std::ssize(m_places); ++point) {
        const ClothPoint normal =
            normalAt(m_places, columns, point % columns, point / columns).normalized();
        const ClothPoint flow = air(m_places[point]) - m_velocities[point];
        const ClothPoint across = normal * normal.dot(flow);
        const auto share = [reachM = (flow.norm() + 0.2F) * stepS](float perM) {
            return perM * reachM / (1 + perM * reachM);
        };
        m_velocities[point] += across * share(acrossPerM) + (flow - across) * share(alongPerM);
    }
}

void Cloth::collide(ClothPoint& place, const ClothPoint& before) const {
    constexpr float groundClearanceM = 0.04F;
    constexpr float friction = 0.7F;
    for (const Pole& pole : m_poles) {
        const Eigen::Vector2f offset = place.head<2>() - pole.place;
        if (place.z() > pole.heightM || offset.squaredNorm() >= square(poleClearanceM))
            continue;
        // Back out on the side that it came from.
        const Eigen::Vector2f side = before.head<2>() - pole.place;
        place.head<2>() =
            pole.place + (offset.dot(side) > 0 ? offset : side).normalized() * poleClearanceM;
    }
    if (place.z() < groundClearanceM) {
        place = mix(place, before, friction);
        place.z() = groundClearanceM;
    }
}

void Cloth::step(const Air& air) {
    constexpr int iterations = 5;
    if (air)
        hit(air);
    const ClothPoints before = m_places;
    for (std::size_t point = 0; point < m_places.size(); ++point)
        m_places[point] += stepS * (m_velocities[point] - ClothPoint(0, 0, stepS * gravityMps2, 0));
    for (const int pin : m_fabric.pins)
        m_places[pin] = before[pin];

    const ClothPoints coasting = m_places;
    ClothPoints correction(m_places.size());
    for (int iteration = 0; iteration < iterations; ++iteration) {
        std::ranges::transform(coasting, m_places, correction.begin(), std::minus<>());
        addPull(m_springs, m_places, square(stepS), correction);
        for (const int pin : m_fabric.pins)
            correction[pin].setZero();
        solve(correction);
        std::ranges::transform(m_places, correction, m_places.begin(), std::plus<>());
    }

    for (std::size_t point = 0; point < m_places.size(); ++point) {
        collide(m_places[point], before[point]);
        m_velocities[point] = (m_places[point] - before[point]) / stepS;
    }
}

} // namespace terrastage
