namespace Port;

/// <summary>
/// Reads the heights of the terrain from the game's files, and nothing that stands on it. This stands for the loader that
/// a client has already.
/// </summary>
sealed class GameFiles(string folder)
{
    const uint RegionId = 0x13000000;

    /// <summary>The 9 by 9 heights of a landblock's corners. Its record holds each as an index into the region's table.</summary>
    public double[,] HeightsOf(uint landblock)
    {
        byte[] region = ReadRecord("client_portal.dat", RegionId);
        // Three numbers and a padded name, then 32 bytes of sizes, come before the table.
        int table = (14 + BitConverter.ToUInt16(region, 12) + 3) / 4 * 4 + 32;
        // The id, a flag and 81 terrain types come before the indices.
        byte[] indices = ReadRecord("client_cell_1.dat", landblock << 16 | 0xFFFF)[(8 + 2 * 81)..];

        var heights = new double[9, 9];
        for (int i = 0; i < heights.Length; i++)
            heights[i / 9, i % 9] = BitConverter.ToSingle(region, table + 4 * indices[i]);
        return heights;
    }

    /// <summary>A file's directory is a B-tree. A node has 62 children, a count, and 61 entries of six words.</summary>
    byte[] ReadRecord(string name, uint id)
    {
        const int Count = 62, Entries = 63, EntrySize = 6, MostDepth = 16;
        using var file = new BinaryReader(File.OpenRead(Path.Combine(folder, name)));
        uint WordAt(long address)
        {
            file.BaseStream.Position = address;
            return file.ReadUInt32();
        }

        // Nodes and records lie in chains of blocks, and each block begins with the address of the next.
        int payload = (int)WordAt(0x144) - 4;
        byte[] Chain(uint block, uint length)
        {
            var bytes = new byte[length];
            for (int done = 0; done < length; done += payload)
            {
                block = WordAt(block);
                file.BaseStream.ReadExactly(bytes, done, Math.Min(payload, bytes.Length - done));
            }
            return bytes;
        }

        uint address = WordAt(0x160);
        for (int depth = 0; address != 0 && depth < MostDepth; depth++)
        {
            byte[] node = Chain(address, 4 * (Entries + 61 * EntrySize));
            uint Word(int index) => BitConverter.ToUInt32(node, 4 * index);
            uint Field(int entry, int field) => Word(Entries + entry * EntrySize + field);

            int i = 0;
            while (i < Word(Count) && Field(i, 1) < id)
                i++;
            if (i < Word(Count) && Field(i, 1) == id)
                return Chain(block: Field(i, 2), length: Field(i, 3));
            address = Word(0) == 0 ? 0 : Word(i);
        }
        throw new InvalidDataException($"{name} has no record 0x{id:X8}");
    }
}
