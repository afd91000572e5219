#pragma once

#include "core/basics/Parallel.h"

#include <Eigen/Core>

#include <span>
#include <vector>

namespace terrastage {

using Cells = Eigen::Array3i;

/// A dense box of values, with x running fastest and z upward.
template <class T>
class Volume {
public:
    Volume(const Cells& size, const T& fill) : m_size(size), m_values(size.prod(), fill) {}

    const Cells& size() const { return m_size; }
    int rowStep() const { return m_size.x(); }
    int layerStep() const { return m_size.x() * m_size.y(); }
    int indexOf(int x, int y, int z) const { return x + rowStep() * y + layerStep() * z; }

    T& operator[](int index) { return m_values[index]; }
    const T& operator[](int index) const { return m_values[index]; }
    T& operator()(int x, int y, int z) { return m_values[indexOf(x, y, z)]; }
    const T& operator()(int x, int y, int z) const { return m_values[indexOf(x, y, z)]; }
    std::span<T> values() { return m_values; }
    std::span<const T> values() const { return m_values; }

private:
    Cells m_size;
    std::vector<T> m_values;
};

/// Calls `visit(x, y, z, index)` for all but a volume's outermost cells.
template <class T>
void forInterior(const Volume<T>& volume, int z, const auto& visit) {
    for (int y = 1; y < volume.size().y() - 1; ++y)
        for (int x = 1, index = volume.indexOf(x, y, z); x < volume.size().x() - 1; ++x, ++index)
            visit(x, y, z, index);
}

template <class T>
void forInterior(const Volume<T>& volume, const auto& visit) {
    for (int z = 1; z < volume.size().z() - 1; ++z)
        forInterior(volume, z, visit);
}

/// The same on all cores. A call must write only its own cell, so that the number of threads
/// changes nothing.
template <class T>
void forInteriorAtOnce(const Volume<T>& volume, const auto& visit) {
    parallelFor(1, volume.size().z() - 1, [&](int z) { forInterior(volume, z, visit); });
}

} // namespace terrastage
