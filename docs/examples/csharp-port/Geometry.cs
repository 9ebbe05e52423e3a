namespace Port;

/// <summary>Metres, with Z up. These are doubles and the game's are floats, so the last bits never match.</summary>
readonly record struct Vec(double X, double Y, double Z)
{
    /// <summary>The game takes any shorter length for none.</summary>
    public const double Epsilon = 0.0002;

    public static Vec operator +(Vec a, Vec b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
    public static Vec operator -(Vec a, Vec b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
    public static Vec operator *(Vec a, double scale) => new(a.X * scale, a.Y * scale, a.Z * scale);

    public double Dot(Vec b) => X * b.X + Y * b.Y + Z * b.Z;
    public Vec Cross(Vec b) => new(Y * b.Z - Z * b.Y, Z * b.X - X * b.Z, X * b.Y - Y * b.X);
    public double Length => Math.Sqrt(Dot(this));
    public bool IsTiny => Math.Abs(X) <= Epsilon && Math.Abs(Y) <= Epsilon && Math.Abs(Z) <= Epsilon;

    /// <summary>The same direction at length 1, or zero if it is too short to have one.</summary>
    public Vec Unit => Length < Epsilon ? default : this * (1 / Length);
}

/// <summary>An endless plane, by its upward normal and any point on it.</summary>
readonly record struct Plane(Vec Normal, Vec Point)
{
    public static Plane Through(Vec a, Vec b, Vec c) => new((b - a).Cross(c - a).Unit, a);

    /// <summary>Negative under the plane.</summary>
    public double DistanceTo(Vec point) => Normal.Dot(point - Point);
}
