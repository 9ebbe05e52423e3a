namespace Port;

/// <summary>What a scenario may tune. The defaults are the retail client's, for a human.</summary>
sealed record Settings
{
    public double Gravity { get; init; } = -9.8;
    public double Friction { get; init; } = 0.95;
    public double Elasticity { get; init; } = 0.05;
    public double MaxSpeed { get; init; } = 50;
    /// <summary>The least Z in the normal of ground that can be walked on.</summary>
    public double FloorZ { get; init; } = 0.66417414;
    /// <summary>The downhill bug, which Footfall calls away_from_plane=project.</summary>
    public bool ProjectsDownhill { get; init; }

    /// <summary>The mover's foot is a sphere, whose centre is this far above the mover's position.</summary>
    public double FootHeight { get; init; } = 0.475;
    public double FootRadius { get; init; } = 0.48;
    /// <summary>How far down a walker follows the ground.</summary>
    public double StepDown { get; init; } = 1.5;
}

/// <summary>One body on walkable terrain. This is the physics, and it knows nothing of Footfall or its files.</summary>
sealed class Mover(Terrain terrain, Settings settings)
{
    /// <summary>A slower skid stops dead, and one that rises faster feels no friction. In m/s.</summary>
    const double CrawlSpeed = 0.25;

    public Vec Position { get; private set; }
    /// <summary>From jumps, falls and bounces. Walking is no part of it.</summary>
    public Vec Velocity { get; private set; }
    /// <summary>The ground that it touches.</summary>
    public Plane? Contact { get; private set; }
    public bool Walkable { get; private set; }
    /// <summary>The level direction away from what it last ran into. It steers one more step.</summary>
    public Vec? SlidingNormal { get; private set; }

    /// <summary>Starts on the ground if that is in reach, and otherwise in the air. Retail: CPhysicsObj::enter_world.</summary>
    public void Place(Vec start)
    {
        Position = start;
        Walkable = StepDown();
    }

    /// <summary>One tick of dt seconds. Retail: CPhysicsObj::UpdateObjectInternal.</summary>
    /// <param name="move">The ground velocity that the player asks for.</param>
    /// <param name="jump">A launch speed, or 0.</param>
    public void Tick(Vec move, double jump, double dt)
    {
        if (jump > 0 && Walkable)
            LeaveGround(move with { Z = jump });

        Vec offset = (Walkable ? move * dt : default) + Integrate(dt);
        if (offset.IsTiny)
        {
            Position += offset;
            return;
        }

        bool wasWalkable = Walkable;
        if (!Sweep(offset, out Vec? struck))
            return;
        Walkable = Contact != null;
        if (wasWalkable && !Walkable)
            LeaveGround(move);
        if (struck is Vec normal && !(wasWalkable && Walkable) && Velocity.Dot(normal) < 0)
            Velocity -= normal * (Velocity.Dot(normal) * (1 + settings.Elasticity));
    }

    /// <summary>The walk becomes a velocity, since there is no control in the air. Retail: CMotionInterp::LeaveGround.</summary>
    void LeaveGround(Vec launch)
    {
        Walkable = false;
        if (!launch.IsTiny)
            Velocity = Capped(launch);
    }

    Vec Capped(Vec velocity) => velocity.Length > settings.MaxSpeed ? velocity.Unit * settings.MaxSpeed : velocity;

    /// <summary>Applies friction and gravity, and gives how far the velocity carries the body.</summary>
    Vec Integrate(double dt)
    {
        Vec gravity = new(0, 0, Walkable ? 0 : settings.Gravity);
        Vec carried = default;
        // On a tick that begins at rest, gravity only starts the velocity.
        if (Velocity != default)
        {
            Velocity = Capped(Velocity);
            bool crawling = Velocity.Dot(Velocity) - CrawlSpeed * CrawlSpeed < Vec.Epsilon;
            if (crawling)
                Velocity = default;
            else if (Walkable && Contact is { Normal: var up } && Velocity.Dot(up) < CrawlSpeed)
                Velocity = (Velocity - up * Velocity.Dot(up)) * Math.Pow(1 - settings.Friction, dt);
            carried = Velocity * dt + gravity * (0.5 * dt * dt);
        }
        Velocity += gravity * dt;
        return carried;
    }

    /// <summary>
    /// Moves in steps no longer than the foot's radius. Gives false, and changes nothing, if not even the first can be
    /// taken. Retail: CTransition::find_transitional_position.
    /// </summary>
    /// <param name="struck">The normal of the ground, if the mover lands on it.</param>
    bool Sweep(Vec offset, out Vec? struck)
    {
        struck = null;
        int steps = (int)Math.Ceiling(offset.Length / settings.FootRadius);
        Plane? ground = Contact is Plane plane && Velocity.Dot(plane.Normal) <= Vec.Epsilon ? plane : null;
        for (int i = 0; i < steps; i++)
        {
            Vec step = AdjustOffset(offset * (1.0 / steps), ground);
            if (step.Length < Vec.Epsilon)
            {
                // An obstacle is remembered only while the mover presses against it.
                if (i > 0 && offset.Dot(SlidingNormal ?? default) >= 0)
                    SlidingNormal = null;
                return i > 0;
            }

            Position += step;
            bool touches = TouchGround();
            if (touches && ground == null)
                struck = Contact?.Normal;
            if (!touches && ground != null && !StepDown())
                throw new Declined("the mover comes to an edge");
            SlidingNormal = struck is Vec normal ? (normal with { Z = 0 }).Unit : null;
            ground = Contact;
        }
        return true;
    }

    /// <summary>Lays a step along the ground. Retail: CTransition::adjust_offset.</summary>
    Vec AdjustOffset(Vec step, Plane? ground)
    {
        Vec obstacle = SlidingNormal ?? default;
        bool pressing = step.Dot(obstacle) < 0;
        if (ground is not { Normal: var up })
            return pressing ? step - obstacle * step.Dot(obstacle) : step;
        if (pressing)
        {
            Vec crease = up.Cross(obstacle).Unit;
            return crease * crease.Dot(step);
        }

        // Uphill, the step is projected onto the ground, which shortens it. It is natural to do the same downhill, and
        // that is the bug: a run down a 30° slope loses a quarter of its pace. The game keeps X and Y, and solves for Z.
        bool downhill = step.Dot(up) > 0;
        if (downhill && !settings.ProjectsDownhill)
            return step with { Z = -(step.X * up.X + step.Y * up.Y) / up.Z };
        return step - up * step.Dot(up);
    }

    /// <summary>Terrain holds up the foot's lowest point, and not its nearest one.</summary>
    Vec Sole => Position + new Vec(0, 0, settings.FootHeight - settings.FootRadius);

    /// <summary>Lifts a foot that has sunk, and gives whether it is on the ground. Retail: OBJECTINFO::validate_walkable.</summary>
    bool TouchGround()
    {
        Plane plane = terrain.PlaneAt(Position);
        double height = plane.DistanceTo(Sole);
        Contact = height <= Vec.Epsilon ? plane : null;
        if (Contact != null && plane.Normal.Z < settings.FloorZ)
            throw new Declined("the mover meets ground that is too steep to walk on");
        if (height < -Vec.Epsilon)
            Position -= new Vec(0, 0, height / plane.Normal.Z);
        return Contact != null;
    }

    /// <summary>Lowers the mover onto ground that is in reach, or else leaves it be. Retail: CTransition::step_down.</summary>
    bool StepDown()
    {
        Vec before = Position;
        Position -= new Vec(0, 0, settings.StepDown);
        if (TouchGround())
            return true;
        Position = before;
        return false;
    }
}
