#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Groundwork
{
    /// <summary>
    /// Owns an object of the native library. Many threads may read it, or one may change it; any other overlap throws.
    /// Disposing it while it is in use frees it when that use ends.
    /// </summary>
    public abstract unsafe class NativeObject<T> : SafeHandle where T : unmanaged
    {
        // Above 0, the number of readers. Below 0, minus the number of the loan that is out.
        private long users;
        private long loans;

        private protected NativeObject() : base(IntPtr.Zero, ownsHandle: true) { }

        public sealed override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>The number of the latest loan, so it differs after any change.</summary>
        private protected long Version { get; private set; }

        /// <summary>Lends the raw pointer. Until the loan ends, the object lives and refuses other use.</summary>
        public Loan Borrow()
        {
            Retain();
            long number = Interlocked.Increment(ref loans);
            if (Interlocked.CompareExchange(ref users, -number, 0) != 0)
                throw Refuse();
            Version = number;
            return new Loan(this, number);
        }

        internal Reading Read()
        {
            Retain();
            for (long seen; (seen = Interlocked.Read(ref users)) >= 0;)
            {
                if (Interlocked.CompareExchange(ref users, seen + 1, seen) == seen)
                    return new Reading(this);
            }
            throw Refuse();
        }

        /// <summary>For a source that may be the very object that the call has borrowed to refill.</summary>
        private protected Reading ReadBeside(Loan target) =>
            target.Raw == (T*)handle ? new Reading(target.Raw) : Read();

        private protected void Retain()
        {
            bool retained = false;
            DangerousAddRef(ref retained);
        }

        private InvalidOperationException Refuse()
        {
            DangerousRelease();
            return new InvalidOperationException($"This {GetType().Name} is in use by another thread, or is on loan.");
        }

        /// <summary>The sole use of an object. Disposing it again, or disposing a copy too, does nothing.</summary>
        public readonly struct Loan : IDisposable
        {
            private readonly NativeObject<T>? owner;
            private readonly long number;

            internal Loan(NativeObject<T> owner, long number) => (this.owner, this.number) = (owner, number);

            /// <summary>Null once the loan has ended.</summary>
            public T* Raw => owner != null && Interlocked.Read(ref owner.users) == -number ? (T*)owner.handle : null;

            public static implicit operator T*(Loan loan) => loan.Raw;

            public void Dispose()
            {
                if (owner != null && Interlocked.CompareExchange(ref owner.users, 0, -number) == -number)
                    owner.DangerousRelease();
            }
        }

        internal readonly struct Reading : IDisposable
        {
            private readonly NativeObject<T>? owner;
            private readonly T* pointer;

            public Reading(NativeObject<T> owner) : this((T*)owner.handle) => this.owner = owner;

            public Reading(T* pointer)
            {
                owner = null;
                this.pointer = pointer;
            }

            public static implicit operator T*(Reading reading) => reading.pointer;

            public void Dispose()
            {
                if (owner == null)
                    return;
                Interlocked.Decrement(ref owner.users);
                owner.DangerousRelease();
            }
        }
    }
}
