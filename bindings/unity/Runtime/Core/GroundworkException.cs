#nullable enable
using System;
using Groundwork.Native;

namespace Groundwork
{
    /// <summary>The library refused a call, or could not finish it. An edited object is as it was.</summary>
    public sealed class GroundworkException : Exception
    {
        internal GroundworkException(Status status, Diagnostic error) : base(error.ToString()) =>
            (Status, Error) = (status, error);

        public Status Status { get; }

        /// <summary>Its code, its place and the id of the input at fault.</summary>
        public Diagnostic Error { get; }

        internal static unsafe void ThrowIfFailed(gw_context* context, Status status)
        {
            if (status == Status.Ok)
                return;
            gw_diagnostic* error = Gw.gw_context_error(context);
            if (error == null)
                throw new InvalidOperationException($"The status is {status}, but not of this context's last call.");
            throw new GroundworkException(status, new Diagnostic(error));
        }
    }
}
