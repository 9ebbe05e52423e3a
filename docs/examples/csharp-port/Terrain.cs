namespace Port;

/// <summary>
/// The ground. The map is cut into landblocks of 8 by 8 cells, and each cell into two triangles. Points here are in map
/// coordinates: metres from the south-west corner of landblock 0x0000.
/// </summary>
/// <param name="heights">For each landblock's id, the 9 by 9 heights of its cells' corners.</param>
sealed class Terrain(Dictionary<uint, double[,]> heights)
{
    const int CellsPerSide = 8;
    const double CellSize = 24;

    /// <summary>The south-west corner of a cell's landblock. Files measure positions from there.</summary>
    public static Vec CornerOf(uint cell) => new Vec(cell >> 24, (cell >> 16) & 0xFF, 0) * (CellsPerSide * CellSize);

    /// <summary>0xXXYYCCCC: the landblock's column and row, then the cell, which counts from 1 and northward first.</summary>
    public static uint CellAt(Vec point)
    {
        var (x, y) = ColumnAndRow(point);
        return LandblockOf(x, y) << 16 | (x % CellsPerSide * CellsPerSide + y % CellsPerSide + 1);
    }

    /// <summary>The plane of the triangle that is straight under or over a point.</summary>
    public Plane PlaneAt(Vec point)
    {
        var (x, y) = ColumnAndRow(point);
        if (point.X < 0 || point.Y < 0 || !heights.TryGetValue(LandblockOf(x, y), out var block))
            throw new Declined("the mover leaves the terrain");

        Vec Corner(uint east, uint north) =>
            new((x + east) * CellSize, (y + north) * CellSize, block[x % CellsPerSide + east, y % CellsPerSide + north]);
        Vec sw = Corner(0, 0), se = Corner(1, 0), nw = Corner(0, 1), ne = Corner(1, 1);

        Vec inCell = point - sw;
        if (SplitsNortheast(x, y))
            return inCell.Y <= inCell.X ? Plane.Through(sw, se, ne) : Plane.Through(sw, ne, nw);
        return inCell.X + inCell.Y <= CellSize ? Plane.Through(sw, se, nw) : Plane.Through(ne, nw, se);
    }

    static (uint X, uint Y) ColumnAndRow(Vec point) => ((uint)(point.X / CellSize), (uint)(point.Y / CellSize));

    static uint LandblockOf(uint x, uint y) => x / CellsPerSide << 8 | y / CellsPerSide;

    /// <summary>
    /// Whether a cell's diagonal runs from south-west to north-east. No file holds this: the game hashes the cell's
    /// column and row. Retail: CLandBlockStruct::ConstructPolygons.
    /// </summary>
    static bool SplitsNortheast(uint x, uint y) =>
        unchecked(0x0CCAC033u * x * y - 0x421BE3BDu * x + 0x6C1AC587u * y - 0x519B8F25u) >> 31 != 0;
}
